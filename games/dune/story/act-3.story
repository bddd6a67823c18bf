# Act III. Six days to find friends, one night to hold the cistern, and a morning to decide where to belong.

scene council council sietch idrass
if !hidden
look lamp
prop compass -45 348
title The Council | Le conseil
en The elders sit in a ring with the opened compass in the middle. One is for moving the sietch, but you cannot move a lake. One is for killing you, without much hope that it would help. Idrass lets them run down. “Most of our fighters are away in the deep south,” he says. “I have sixty, and if we cut down men in Atreides coats, the Duke will hear that we began it. The guest brought this thing. The guest may speak.”
fr Les anciens siègent en rond, la boussole éventrée au milieu. L’un propose de déménager le sietch, mais on ne déménage pas un lac. Un autre propose de vous tuer, sans grand espoir que cela serve. Idrass les laisse s’épuiser. « Le gros de nos guerriers est dans le grand sud. Il m’en reste soixante, et si nous abattons des hommes en habit d’Atréides, on dira au Duc que nous avons commencé. C’est l’hôte qui a apporté cette chose. Que l’hôte parle. »
choice Ask for the sixty knives | Demander les soixante lames
needs fremen>=50
then +warriors
en One after another, they lay a hand flat on the floor. You are to go north and bring witnesses.
fr L’un après l’autre, ils posent la main à plat sur le sol. À vous d’aller au nord chercher des témoins.
choice Pledge your own water on the outcome | Engager votre eau sur l’issue
check diplomacy 8
then fremen+10 +warriors
en If the cistern is harmed, you will be the first thing used to refill it. This is thought handsome.
fr Si la citerne est touchée, vous servirez à la remplir. On trouve le geste élégant.
else fremen-5
en “We have that already,” an elder points out. They will guard the children, and you may guard the lake.
fr « Nous l’avons déjà », observe un ancien. Ils garderont les enfants ; à vous de garder le lac.
choice Offer to fetch the Duke’s men | Offrir de ramener les gens du Duc
then atreides+10 fremen-5 water+2
en More strangers who know the way. They fill your flask, and do not wish you luck.
fr Encore des étrangers qui sauront le chemin. On remplit votre gourde, sans vous souhaiter bonne chance.

scene accused council sietch tamsa
if hidden
look noon mirror
prop children -40 345
title What the Children Found | La trouvaille des enfants
en Nothing stays buried among people who sift their floors for damp. By noon the infants’ class has put the compass together again, as an exercise, and it is lying on a mat before the whole sietch. It is Tamsa who has been chosen to ask, because it was she who brought you in; if you are a spy, her water is forfeit with yours. She does not raise her voice. “You found it, and you slept,” she says. “How did you sleep?”
fr Rien ne reste enterré chez des gens qui tamisent leur sol pour en tirer l’humidité. À midi, la petite classe a remonté la boussole, à titre d’exercice, et la voici sur une natte devant tout le sietch. C’est Tamsa qu’on a chargée de l’interrogatoire, puisque c’est elle qui vous a ouvert la porte : si vous espionnez, son eau est perdue avec la vôtre. Elle n’élève pas la voix. « Tu l’as trouvée, et tu as dormi. Comment as-tu dormi ? »
choice Confess that you were afraid | Avouer que vous avez eu peur
then fremen-10 -hidden -tamsa-trust
en It is accepted, as a bad coin is. You are sent north to get help, and nobody walks you to the door.
fr On l’accepte comme une pièce douteuse. On vous envoie chercher du secours au nord, sans vous raccompagner.
choice Say that you wanted to shield Aubin | Dire que vous protégiez Aubin
check diplomacy 7
then fremen+5 -hidden
en Loyalty to a teacher is a fault that they respect. “Then go and look him in the face,” says Tamsa.
fr La fidélité à un maître est un tort qu’ils respectent. « Alors va le regarder en face », dit Tamsa.
else fremen-20 water-2
en “Nine hundred of us, and one of him.” They keep back part of your water as a surety, and put you out.
fr « Nous sommes neuf cents, il est seul. » On retient une part de votre eau en caution, et l’on vous met dehors.

scene ride-north road worm tamsa
if rider !@accused
weight 6
thirst 1
look night mirror dust
title Three Days in a Night | Trois jours en une nuit
en Three days’ walk takes one night. You stand on the worm’s back with the wind in your teeth and the furnace of its breath streaming past on either side, while Tamsa steers with small, bored movements, like a woman ironing. Towards dawn she points. Off to the east a line of shaded lamps is crawling south: six crawlers, one for each drum. The forty will follow on foot. “He is tiring,” she says, of the worm. “I can get one more thing out of him.”
fr Trois jours de marche tiennent en une nuit. Debout sur le dos du ver, vous avez le vent dans les dents et, de part et d’autre, la fournaise de son haleine ; Tamsa gouverne à petits gestes ennuyés, comme on repasse. Vers l’aube, elle tend le bras. À l’est, une file de lanternes sourdes rampe vers le sud : six chenillettes, une par fût. Les quarante suivront à pied. « Il fatigue, dit-elle du ver. Je peux encore lui demander une chose. »
choice Pass close and scatter the convoy | Raser le convoi pour le disperser
check survival 8
then harkonnen-15 fremen+5 +proof
en They leave a crawler on its side. In the cab are their orders, with Vorsk’s seal and a smell of oranges.
fr Ils abandonnent une chenillette sur le flanc. Dans la cabine, leurs ordres, au sceau de Vorsk, sentent l’orange.
else water-2
en The worm sulks and dives, a long way from anywhere. You finish the journey on foot.
fr Le ver se vexe et plonge, loin de tout. Vous finissez la route à pied.
choice Press on to the city | Pousser jusqu’à la ville
then atreides+5 survival+1
en A sentry sees how you arrive. He will be believed by nobody, but he salutes you ever after.
fr Une sentinelle vous voit arriver. Personne ne la croira, mais elle vous saluera toute sa vie.

scene salt-flat road erg
thirst 4
look salt mirror right
prop shells -45 320
title The Shore | Le rivage
en The short way north is across a white plain so flat that you can see the planet curve. On the second day you stub your foot on something, and it is a shell. There are thousands, in long wavering lines, one behind another. You grew up on a beach and know a tidemark when you see one. There was a sea here. You stand on its shore with your tongue like a piece of felt, and four days left to save a pond.
fr Le plus court, vers le nord, passe par une plaine blanche, si plate qu’on y voit la planète s’arrondir. Le deuxième jour, votre pied bute sur quelque chose : un coquillage. Il y en a des milliers, en longues lignes ondulées, les unes derrière les autres. Vous avez grandi sur une plage, vous savez reconnaître une laisse de mer. Il y a eu un océan ici. Vous voilà sur son rivage, la langue comme du feutre, avec quatre jours pour sauver une mare.
choice Pocket a shell for Aubin | Ramasser un coquillage pour Aubin
then +aubin-heard diplomacy+1
en You do not know yet whether it is a present or an accusation.
fr Vous ne savez pas encore si c’est un cadeau ou un réquisitoire.
choice Dig where a river once came in | Creuser à l’ancienne embouchure
check knowledge 7
then water+3 fremen+5
en Six feet down, the salt is damp. You mark the place with a Fremen sign, for whoever comes next.
fr À deux mètres, le sel est humide. Vous marquez l’endroit d’un signe fremen, pour le suivant.
else water-2
en The river has been gone too long. So, now, has the afternoon.
fr Le fleuve est parti depuis trop longtemps. L’après-midi aussi, maintenant.

scene deserter road storm
thirst 4
look noon mirror
prop coat -20 338
title A Man in Your Coat | Un homme dans votre habit
en Out of the blowing dust walks an Atreides trooper, and your heart leaps, until you see how he swings his arms. He falls at your feet. He is nineteen, from the slave pits of Giedi Prime, and he ran when he learned that the forty are not meant to come back: the plan needs some bodies in green to be found. He has been three days without water. The hawk on his chest is hanging by one stitch.
fr De la poussière qui vole sort un soldat Atréides, et votre cœur bondit, jusqu’à ce que vous voyiez comme il balance les bras. Il s’abat à vos pieds. Il a dix-neuf ans, il vient des fosses de Giedi Prime, et il s’est enfui en apprenant que les quarante ne doivent pas revenir : le plan exige qu’on retrouve des cadavres en vert. Il n’a pas bu depuis trois jours. Sur sa poitrine, le faucon ne tient plus que par un fil.
choice Give him water, and bring him along | Le faire boire et l’emmener
needs water>=3
then water-2 +proof +password
en He talks all the way to Arrakeen. Nobody has ever asked him a question without hitting him first.
fr Il parle jusqu’à Arrakeen. Jamais on ne lui avait posé de question sans le frapper d’abord.
choice Trade one sip for the password | Troquer une gorgée contre le mot
then harkonnen+5 fremen-5 +password
en “Low tide,” he says. You point him towards the rocks, which are perhaps near enough.
fr « Marée basse », dit-il. Vous lui indiquez les rochers, qui sont peut-être assez près.

scene ouzel-credit ally store ouzel
if ouzel-friend
look dusk mirror
prop coat -40 338
title On Account | À crédit
en Ouzel pulls you down into his hole by the ankle. “You are dead,” he says. “It was announced. I was quite put out.” He has been asked to supply Vorsk’s expedition with forty stillsuits, and he has been struggling with his conscience, an opponent he had not met before. “You paid what I asked. Nobody does that. It has preyed on me. Now, I could let you have something useful, or I could let them have something useless.”
fr Ouzel vous tire dans son trou par la cheville. « On a annoncé votre décès, dit-il. J’en ai été tout contrarié. » On lui a commandé quarante distilles pour l’expédition de Vorsk, et depuis il lutte avec sa conscience, adversaire qu’il n’avait encore jamais rencontré. « Vous m’avez payé le prix que je demandais. Cela ne se fait pas. Cela me ronge. Alors voilà : je peux vous fournir quelque chose d’utile, ou leur fournir quelque chose d’inutile. »
choice Have him sell them his worst | Qu’il leur vende ses pires articles
then combat+2 harkonnen-10
en Every left heel pump will fail on the third day. You will be fighting men who limp. He weeps with pride.
fr Toutes les pompes gauches lâcheront le troisième jour. Vous affronterez des boiteux. Il en pleure de fierté.
choice Ask for the signed order | Lui demander le bon de commande
then water+2 +proof
en He has never given anyone a true receipt, and has to be shown where to tear.
fr Il n’a jamais remis de vrai reçu à personne ; il faut lui montrer où l’on déchire.
choice Sell him your spice | Lui vendre votre épice
needs spice>=2
then spice-2 credits+120 water+2
en He names a fair price, and has to lie down.
fr Il annonce un prix honnête, et doit s’allonger.

scene ouzel-revenge ally city ouzel
if ouzel-grudge
weight 8
look ember left
prop cart -40 335
title With Interest | Avec les intérêts
en You are stealing through the tanners’ quarter at dusk when a handcart rolls across the alley in front of you. “Why, it’s the friend of the guards,” says Ouzel. Two large men in new green coats step out of a doorway. “I did think of reporting you. It’s a thing people do, I’m told. These gentlemen offer sixty credits. I mention the figure because I am, before all else, a man who listens to other offers.”
fr Vous traversez à la brune le quartier des tanneurs, en rasant les murs, quand une charrette vient barrer la ruelle. « Tiens, la personne qui connaît des gardes », dit Ouzel. Deux colosses en vareuse verte toute neuve sortent d’un porche. « J’ai songé à vous dénoncer. Il paraît que cela se fait. Ces messieurs m’offrent soixante crédits. Si je cite le chiffre, c’est que je suis, avant toute chose, un homme ouvert aux surenchères. »
choice Pay him the eighty, at last | Lui payer enfin ses quatre-vingts
needs credits>=80
then credits-80 -ouzel-grudge +password
en The cart tips over on the two men, by accident. From under it he throws in their password.
fr La charrette verse sur les deux hommes, par accident. Il vous donne leur mot de passe par-dessus le marché.
choice Fight your way out | Forcer le passage
check combat 7
then combat+1 +proof
en One does not live among Fremen for nothing. You keep one of the coats, as evidence.
fr On ne fréquente pas les Fremen pour rien. Vous gardez l’une des vareuses, comme pièce à conviction.
else water-3 -proof
en You get away over a wall, leaving them your flask and every paper that you had.
fr Vous filez par-dessus un mur, en leur laissant votre gourde et tous vos papiers.
choice Ask if Vorsk knows that they are here | Demander si Vorsk est au courant
needs harkonnen>=-35
then harkonnen+5 +password
en They have heard how you stand with him. They apologise, and give you the password to save further trouble.
fr Ils vous savent bien en cour. Ils s’excusent, et vous donnent le mot de passe pour éviter d’autres méprises.

scene nim-news ally city nim
if nim-friend
look noon left
title The Intelligence Service | Le service de renseignement
en A pebble hits you on the ear. Nim has grown, or at least acquired a hat, and she now has a staff of six. She reports from the top of a wall. Forty men who play at soldiers in the dyers’ yard are packing their bags. The orange man is going to follow them, to watch. And the sad old man from the stores walks to the landing field every night and looks at the ships. “Also I’ve got this,” she says, “and this. You can only have one. I have a business to run.”
fr Un caillou vous atteint à l’oreille. Nim a grandi, ou du moins s’est procuré un chapeau, et elle a maintenant six employés. Elle fait son rapport du haut d’un mur. Les quarante qui jouent aux soldats chez les teinturiers font leurs paquets. L’homme aux oranges va les suivre, pour voir. Et le vieux triste du magasin va tous les soirs au terrain regarder les vaisseaux. « J’ai aussi ça, dit-elle, et puis ça. Tu n’en auras qu’un. J’ai une maison à faire tourner. »
choice The letter from Vorsk’s wastebasket | La lettre tirée du panier de Vorsk
then +proof
en It is sticky with juice, and would hang a dozen people. She cannot read, but she knew by the way he tore it.
fr Elle poisse de jus, et ferait pendre douze personnes. Nim ne sait pas lire, mais elle a vu comment il la déchirait.
choice The bag that he keeps by his bed | Le sac qu’il garde à son chevet
then +antidote
en Ash and spice: a poisoner’s own remedy. She has replaced it with ash.
fr Cendre et épice : le remède personnel d’un empoisonneur. Elle l’a remplacé par de la cendre.
choice Both, and school for her brother | Les deux, et l’école pour son frère
needs credits>=40
then credits-40 fremen+5 +proof +antidote
en She spits in her palm to seal it. In this town, that is a considerable sum.
fr Elle crache dans sa paume pour conclure. Dans cette ville, c’est une somme.

scene dorrec-rain ally store dorrec
if !bought !soldiers !@dorrec-receipt
weight 9
look night
title The Jar | Le bocal
en Dorrec hears you out without blinking, in the linen cupboard, at three in the morning. You have gone brown and you smell like a Fremen. “You want me to send the Duke’s men to a place that you won’t show me on the map,” she says, “to fight men dressed as the Duke’s men, beside people who may kill them by mistake. If you’re wrong, I have started the war myself.” She turns the jar of rain round and round. “Give me something.”
fr Dorrec vous écoute sans ciller, dans sa lingerie, à trois heures du matin. Vous avez bruni et vous sentez le Fremen. « Vous voulez que j’envoie les hommes du Duc dans un endroit que vous refusez de me montrer sur la carte, combattre des gens habillés en hommes du Duc, aux côtés d’autres gens qui risquent de les tuer par erreur. Si vous vous trompez, c’est moi qui aurai déclenché la guerre. » Elle fait tourner le bocal de pluie. « Donnez-moi quelque chose. »
choice Lay the proof on her desk | Poser la preuve sur sa table
needs proof
then atreides+10 water+2 +soldiers
en She reads it once. “Twenty men, with white armbands. And me.”
fr Elle la lit une fois. « Vingt hommes, avec un brassard blanc. Et moi. »
choice Give her your word | Lui donner votre parole
needs dorrec-trust
then water+3 +soldiers
en She breaks the seal of the jar and empties it into your flask. “It was only going stale.”
fr Elle brise le sceau du bocal et le vide dans votre gourde. « Elle commençait à s’éventer. »
choice Tell her about the lake | Lui raconter le lac
check diplomacy 8
then atreides+5 +soldiers
en She is from a fishing village. Halfway through, she starts lacing her boots.
fr Elle est d’un village de pêcheurs. Au milieu du récit, elle commence à lacer ses bottes.
else atreides-10 water+1
en “You’ve gone native,” she says, not unkindly. She gives you a flask, and no men.
fr « Le désert a déteint sur vous », dit-elle sans méchanceté. Vous aurez une gourde, et pas un homme.

scene dorrec-receipt ally store dorrec
if bought
weight 20
look ember
prop papers -40 340
title Correctly Spelled | Sans une faute
en There are two guards in the linen cupboard, which leaves very little room for the conversation. Dorrec has a paper in front of her. It came by hand, with a basket of fruit. “A hundred and fifty credits,” she reads, “for impressions of travel. And then you go and lead a transmitter to the Fremen’s door.” She looks ten years older. “I chose you myself. I should like you to say something clever now, because otherwise I have to hang you.”
fr Il y a deux gardes dans la lingerie, ce qui laisse peu de place à la conversation. Dorrec a un papier devant elle. On l’a livré avec une corbeille de fruits. « Cent cinquante crédits, lit-elle, pour impressions de voyage. Après quoi vous promenez un émetteur jusqu’à la porte des Fremen. » Elle a pris dix ans. « Ce recrutement, c’était mon idée. J’aimerais que vous disiez maintenant quelque chose d’intelligent, sans quoi je dois vous pendre. »
choice Show what the money led you to | Montrer ce que cet argent a permis
needs proof
then atreides-5 -bought +soldiers
en She decides to have ordered you to take it. You will have your men, but never again a chair.
fr Elle décide qu’elle vous avait ordonné d’accepter. Vous aurez vos hommes, mais plus jamais de chaise.
choice Ask why Vorsk would burn a real spy | Demander pourquoi Vorsk vous livre
check diplomacy 7
then atreides-10 -bought
en “Because you’ve stopped being useful,” she says slowly. She lets you go, with nothing.
fr « Parce que vous ne lui servez plus », dit-elle lentement. Elle vous laisse partir, les mains vides.
else go:linen
en “Because he’s finished with you,” she says, and nods to the guards.
fr « Parce qu’il en a fini avec vous », dit-elle ; et elle fait signe aux gardes.
choice Throw the sheets over them and run | Renverser les draps sur eux et fuir
then atreides-35 combat+1
en Four hundred pillowcases come down. You are now wanted by both sides.
fr Quatre cents taies d’oreiller s’écroulent. Vous avez désormais les deux camps à vos trousses.

scene roke-terms ally harvester
if !soldiers
favour smugglers
look dusk mirror
title Freight | Du fret
en Jessamy Roke, the one-eared smuggler, is stripping a wrecked harvester outside the walls, and talks to you from inside its gearbox. She has no politics. On the other hand she buys her spice from Kharif, and dead people are poor suppliers. She has fifteen ruffians with nothing to do until Friday, some of whom once served the Duke and still have the boots. “I could call it freight,” she says. “But somebody has to pay for freight, or it’s just heroism.”
fr Jessamy Roke, la contrebandière à l’oreille unique, désosse une moissonneuse échouée hors les murs et vous répond du fond de la boîte de vitesses. Elle ne fait pas de politique. D’un autre côté, elle achète son épice à Kharif, et les morts sont de piètres fournisseurs. Elle a quinze gredins désœuvrés jusqu’à vendredi, dont plusieurs ont servi le Duc et en ont gardé les bottes. « Je peux appeler ça du fret. Mais le fret, ça se paie ; sinon c’est de l’héroïsme. »
choice Remind her of what she owes | Lui rappeler ce qu’elle vous doit
needs smugglers
then water+2 +soldiers
en “This is why I never do favours,” she says, and whistles through her fingers.
fr « Voilà pourquoi je ne rends jamais service », dit-elle, et elle siffle dans ses doigts.
choice Pay the freight | Payer le fret
needs credits>=100
then credits-100 +soldiers
en They are entered on the manifest as agricultural implements.
fr Ils figurent au manifeste comme instruments agricoles.
choice Work your passage south | Travailler pour payer votre passage
then water+1 knowledge+1
en Six hours of undoing bolts buys a seat for one, among the crates.
fr Six heures de déboulonnage vous valent une place, une seule, entre les caisses.

scene nine ally harvester
if crew
weight 8
look dawn left
prop jars 10 338
title Nine Seats | Neuf places
en The crew of Harvester Nine have been drinking to your memory for three weeks, and are embarrassed to see you. The foreman keeps touching your sleeve. They have a new machine, as big as a church, and orders to take it east. When you have explained, he looks for some time at the map. “It’s easy to get lost out there,” he says. “A man might drive south by mistake. He might have the whole shift aboard, with their crowbars.”
fr Les hommes de la Neuf boivent à votre mémoire depuis trois semaines, et votre apparition les gêne un peu. Le contremaître n’arrête pas de vous toucher la manche. Ils ont une machine neuve, grande comme une église, et l’ordre de la conduire à l’est. Quand vous avez tout expliqué, il considère longuement la carte. « On se perd facilement, par là-bas. On pourrait filer au sud par erreur. On pourrait avoir toute l’équipe à bord, avec les barres à mine. »
choice Let them get lost with you | Les laisser se perdre avec vous
then atreides-5 combat+1 +soldiers
en It is mutiny, at four miles an hour. They paint a hawk on the front, from memory.
fr C’est une mutinerie, à six kilomètres-heure. Ils peignent un faucon sur l’avant, de mémoire.
choice Ask only for their water and spice | Ne leur demander qu’eau et épice
then water+4 spice+2 atreides+5
en You did not save them for that. They load you like a mule, and are a little hurt.
fr Vous ne les avez pas sauvés pour cela. Ils vous chargent comme une mule, un peu vexés.

scene potters ally market
if !antidote
look night right
prop jars 0 338
title Three to One | Trois pour un
en The potters’ quarter is the only place in Arrakeen that is awake before dawn. You have come for a corner to hide in, and you notice that the kiln men drink from a pot with a handful of grey sludge at the bottom. It’s for the glazes, one explains: they are all poison, and this draws it out. Ash and spice. His grandfather once cleaned a whole well with it, after a Harkonnen wedding. But he cannot remember how much of which.
fr Le quartier des potiers est le seul d’Arrakeen qui s’éveille avant l’aube. Vous n’y cherchiez qu’un coin où vous cacher, mais vous remarquez que les chauffeurs de four boivent à une cruche dont le fond est garni d’une boue grise. C’est à cause des émaux, explique l’un d’eux : ce sont tous des poisons, et ceci les attire. De la cendre et de l’épice. Son grand-père a curé tout un puits de cette façon, après une noce harkonnen. Seulement, il a oublié les proportions.
choice Experiment with your own spice | Faire des essais avec votre épice
needs spice>=1
then spice-1 +antidote
en Three to one. By sunrise you have a sackful, and no eyebrows.
fr Trois pour un. Au lever du soleil, vous en avez un plein sac, et plus de sourcils.
choice Reason it out from the glazes | Le déduire de la chimie des émaux
check knowledge 8
then +antidote
en You get it on the back of a plate, which they fire and keep.
fr Vous trouvez la formule au dos d’une assiette, qu’ils font cuire en souvenir.
else water-1
en You test the result on yourself, and lose the morning and much else.
fr Vous essayez le résultat sur vous-même, et y perdez la matinée, entre autres.
choice Sleep, while you can | Dormir, tant que c’est possible
then water+1 combat+1
en Five hours against a warm kiln. Your hands have stopped shaking.
fr Cinq heures contre un four tiède. Vos mains ne tremblent plus.

scene bounty ally market
if harkonnen<=-70
weight 7
look ember mirror left
prop poster 0 340
title A Good Likeness | Très ressemblant
en Your face has reached the market before you. It is pasted on every pump, above a figure in litres that would keep a family for ten years, and Vorsk has paid for a good artist. You pull up your hood too late. A water-seller has stopped in the middle of his cry; so has the street. At the far end, two men in new boots are turning over the beggars one by one. Three hundred thirsty people look at you, and do the sum.
fr Votre visage est arrivé au marché avant vous. Il est collé sur chaque pompe, au-dessus d’un nombre de litres qui ferait vivre dix ans une famille, et Vorsk n’a pas lésiné sur l’artiste. Vous rabattez trop tard votre capuche. Un porteur d’eau s’interrompt au milieu de son cri ; la rue en fait autant. Tout au bout, deux hommes en bottes neuves retournent les mendiants un à un. Trois cents assoiffés vous regardent, et font le calcul.
choice Push back your hood, and trust them | Vous découvrir, et leur faire confiance
needs fremen>=45
then fremen+10 water+1
en Three hundred people point, in three hundred directions. Someone slips a cup into your hand.
fr Trois cents bras se tendent, dans trois cents directions. On vous glisse une tasse dans la main.
choice Wait for the hunters in a doorway | Attendre les chasseurs sous un porche
check combat 7
then combat+1 +proof
en Their warrant is under Vorsk’s seal, and explains with care what you must not live to tell.
fr Leur mandat porte le sceau de Vorsk, et détaille avec soin ce que vous ne devez pas vivre pour raconter.
else water-2 combat-1
en There were three. You leave by a drain, with one arm that will not be much use this week.
fr Ils étaient trois. Vous repartez par un égout, avec un bras qui ne servira guère cette semaine.
choice Scatter your purse, and run | Semer votre bourse et courir
needs credits>=20
then credits-20
en It is less than Vorsk offers, but it is on the ground. The street closes behind you like water.
fr C’est moins que n’offre Vorsk, mais c’est par terre. La rue se referme derrière vous comme de l’eau.
choice Hide in a dye vat until dark | Plonger dans une cuve de teinture
then water-1 diplomacy-1
en Nobody is looking for a blue surveyor. It is hard, however, to be taken seriously.
fr Personne ne cherche quelqu’un de bleu. Il devient toutefois difficile de vous prendre au sérieux.

scene low-tide traitor residency aubin
look dusk left
prop trunk -40 338
title Low Tide | Marée basse
en Aubin is sitting on his bed with his trunk packed. You put what is left of the compass on the blanket. “Ah,” he says. “A cabin, you see. Second class, to Caladan. They said that it was only to make a map.” He looks at the tide table. “No. They said so, and I taught logic for forty years. I signed for the coats as well.” He has taken off his shoes, like someone about to paddle. “I am so glad that you’re alive. Isn’t that absurd?”
fr Aubin est assis sur son lit, sa malle bouclée. Vous posez sur la couverture ce qui reste de la boussole. « Ah, dit-il. Une cabine, vois-tu. En seconde, pour Caladan. Ils disaient que c’était seulement pour dresser une carte. » Il regarde l’annuaire des marées. « Non. Ils le disaient, et j’ai enseigné la logique quarante ans. J’ai signé aussi pour les vareuses. » Il a ôté ses souliers, comme pour aller à l’eau. « Je suis si content de te voir en vie. Est-ce bête ! »
recall @compass:A
en You had known, in a way, since he spoke of the sea.
fr Vous le saviez, d’une certaine façon, depuis qu’il était question de la mer.
recall @salt-flat:A
en You put the shell beside the compass. He holds it to his ear, and shuts his eyes.
fr Vous posez le coquillage près de la boussole. Il le porte à son oreille et ferme les yeux.
choice Ask him for one more lie, to Vorsk | Lui demander un dernier mensonge
needs aubin-heard
then +decoy +password
en He sends Vorsk a corrected position, a dead-end basin, in his beautiful hand. Then he unpacks.
fr De sa belle écriture, il adresse à Vorsk une position rectifiée : un cirque sans issue. Puis il défait sa malle.
choice Have him write a confession | Lui faire écrire ses aveux
then atreides+10 +proof
en It has numbered paragraphs. He walks to the guardroom himself, in his socks.
fr Les paragraphes sont numérotés. Il se rend lui-même au corps de garde, en chaussettes.
choice Let him catch his ship | Le laisser prendre son vaisseau
then atreides-10 +password
en “The word is Low tide,” he says at the door. “I chose it.” You never learn whether there was a cabin.
fr « Le mot est Marée basse, dit-il à la porte. C’est moi qui l’ai choisi. » Vous ne saurez jamais s’il y avait une cabine.

scene last-orange eve den vorsk
favour harkonnen>=-35
look night mirror
title The End of the Fruit | La fin du fruit
en The lift that you begged to the south lands somewhere else. Vorsk has had his red room set up in a tent, tree and all. “I bear no grudge; you carried my parcel beautifully. But let us be serious. Your Duke has a year at most. That is not my doing, it is arithmetic. Afterwards someone will have to run the water here, and might run it kindly. All I need is for you to be elsewhere tonight.” He offers you, for once, the flesh.
fr L’appareil qui devait vous ramener au sud se pose ailleurs. Vorsk a fait dresser son salon rouge sous une tente, oranger compris. « Sans rancune : vous avez porté mon colis à ravir. Mais soyons sérieux. Votre Duc en a pour un an, au plus. Je n’y suis pour rien, c’est de l’arithmétique. Ensuite, il faudra quelqu’un pour gérer l’eau d’ici, et ce quelqu’un pourrait y mettre de la bonté. Je vous demande seulement d’être ailleurs cette nuit. » Pour une fois, il vous tend la chair.
recall soldiers
en The men that you raised have gone ahead by another road, and will not miss you in time.
fr Vos renforts ont pris une autre route, et s’inquiéteront trop tard.
recall harkonnen<=-75
en You have cost him a great deal, and the guard behind you has already drawn his knife.
fr Vous lui avez coûté fort cher, et le garde, derrière vous, a déjà tiré son couteau.
choice Accept | Accepter
then harkonnen+50 go:orangery
en It is very sweet. You had forgotten.
fr C’est très sucré. Vous aviez oublié.
choice Accept, and sell him a false door | Feindre, et lui vendre une fausse porte
check diplomacy 8
then harkonnen+10 +decoy
en You draw him a dead-end basin, with a show of shame. At dusk you steal a crawler.
fr Vous lui dessinez un cirque sans issue, avec toute la honte voulue. À la brune, vous volez une chenillette.
else water-2 harkonnen-10
en “You blush in the wrong places,” he sighs. He has you left on a dune, a long run from Kharif.
fr « Vous rougissez à contretemps », soupire-t-il. Il vous fait déposer sur une dune, fort loin de Kharif.
choice Tip the tree over and run | Renverser l’oranger et fuir
then water-1 harkonnen-20 fremen+5
en He screams as though it were his leg. Every guard runs to the tree, and none after you.
fr Il hurle comme si c’était sa jambe. Tous les gardes courent à l’arbre, aucun après vous.
choice Advise him, as a friend of the house | Le conseiller, en allié de la maison
needs harkonnen>=-35
then harkonnen+10 water+1 +decoy
en It never occurs to him that anyone he likes might lie. He marks your dead-end basin, and lends you a crawler.
fr L’idée ne l’effleure pas qu’on puisse lui plaire et mentir. Il note votre cirque sans issue, et vous prête une chenillette.

scene vigil eve dunes tamsa
weight 4
prop moon 36 146
title A Finger Apart | À un doigt l’une de l’autre
en You are back above Kharif with an hour to spare. The two moons are a finger apart. Tamsa is on the ridge, going over her knife with a scrap of silk, and she moves along to make room. Below, they are carrying the children down to the deep galleries, asleep, like loaves. “It is the custom to say now who gets your water,” she remarks. “It saves quarrelling. Mine goes to the grass. I suppose that yours is wanted back by your Duke?”
fr Vous voici de retour au-dessus de Kharif, avec une heure d’avance. Les deux lunes sont à un doigt l’une de l’autre. Sur la crête, Tamsa frotte sa lame d’un bout de soie ; elle se pousse pour vous faire place. En bas, on descend les enfants vers les galeries profondes, tout endormis, comme des pains. « C’est le moment de dire à qui ira ton eau, remarque-t-elle. Ça évite les disputes. La mienne est pour l’herbe. La tienne, ton Duc la réclame, je suppose ? »
recall soldiers
en Behind you, the men that you brought are trying to sit as quietly as Fremen.
fr Derrière vous, vos renforts s’appliquent à faire aussi peu de bruit que des Fremen.
recall @accused
en She has not spoken to you since the compass. This seems to be her way of starting.
fr Elle ne vous parlait plus depuis la boussole. C’est sans doute sa façon de recommencer.
choice “Put it with yours.” | « Mets-la avec la tienne. »
then fremen+10 atreides-5
en “It will be a very small patch,” she says, and goes on polishing the same spot.
fr « Ça fera une toute petite touffe », dit-elle ; et elle continue de frotter le même endroit.
choice “Send it to the sea.” | « Qu’on la rende à la mer. »
then atreides+10
en She thinks that this is like sending sand to her. But she repeats the name of the harbour until she has it.
fr Autant lui expédier du sable, à elle. Mais elle répète le nom du port jusqu’à le savoir.
choice “I mean to keep it. Show me that cut.” | « Je la garde. Remontre-moi ce coup. »
then combat+1
en You go through it together, slowly, two shadows each.
fr Vous le répétez ensemble, lentement, avec deux ombres par personne.

scene blind-basin battle dunes idrass
if decoy
look right
prop moon -36 150
prop troop -55 330
prop drums -5 300
title The Wrong Door | La mauvaise porte
en The moons touch. Forty men in green file into the blind basin, rolling six drums, and stand about looking for a door. You watch from the rim, beside Idrass. There is one way out, and the floor is deep sand. Their officer has begun to tap the cliff with the butt of his knife, like a man buying a house. “It is your trap,” Idrass murmurs. “I have never seen one with so many people in it. How does it close?”
fr Les lunes se touchent. Quarante hommes en vert entrent à la file dans le cirque, roulant six fûts, et cherchent des yeux une porte. Vous les observez du rebord, à côté d’Idrass. Il n’y a qu’une issue, et le fond est de sable profond. Leur officier s’est mis à sonder la falaise du manche de son couteau, comme un acheteur visite une maison. « C’est ton piège, murmure Idrass. Je n’en ai jamais vu d’aussi peuplé. Comment se ferme-t-il ? »
choice Stop the exit with the sixty | Fermer l’issue avec les soixante
needs warriors
then fremen+10 +held
en The sand stands up all round them. It is over before the moons have parted.
fr Tout autour d’eux, le sable se lève. C’est fini avant que les lunes se séparent.
choice Plant a thumper, and offer terms | Planter un marteleur, et parlementer
check survival 7
then fremen+10 harkonnen-10 +held
en They climb your rope one at a time, unarmed, very politely. The worm gets the drums.
fr Ils montent à votre corde un par un, sans armes, très poliment. Le ver a les fûts.
else fremen-5
en No worm comes. The officer counts his paces back, thinks, and leads a dozen men towards the true door.
fr Aucun ver ne vient. L’officier réfléchit, revient sur ses pas et mène douze hommes vers la vraie porte.
choice Send down the men that you brought | Faire descendre vos renforts
needs soldiers
check combat 6
then atreides+10 +held
en They come down the scree on their backs, roaring. The forty had been told that nobody would be in.
fr Ils dévalent l’éboulis sur le dos, en rugissant. On avait promis aux quarante qu’il n’y aurait personne.
else water-1
en Green meets green in the dark. By the time that everyone has been introduced, a drum is missing.
fr Le vert rencontre le vert dans le noir. Le temps de faire les présentations, il manque un fût.
choice Use the delay to guard the lake | Profiter du répit pour garder le lac
then survival+1 knowledge+1
en The trick buys an hour. You spend it on your knees beside the inlet, learning every stone.
fr La ruse vous vaut une heure. Vous la passez à genoux près du conduit, à en apprendre chaque pierre.

scene narrows battle pass dorrec
if !decoy soldiers
look dust
prop troop -30 335
title Green Against Green | Vert contre vert
en The moons touch, and the gorge below Kharif fills with your own uniform. It is worse than you expected: you keep thinking that you recognise people. Your side have tied white rags round their arms. Dorrec has come, with orders or without, and lies beside you with her chin on a stone. “Two to one,” she says, “and they only need to get a single drum past us. I’ve had better evenings. You know the ground. Say when.”
fr Les lunes se touchent, et la gorge de Kharif s’emplit de votre propre uniforme. C’est pire que prévu : vous croyez sans cesse reconnaître quelqu’un. Les vôtres se sont noué un chiffon blanc au bras. Dorrec est venue, avec ou sans ordres ; elle est couchée près de vous, le menton sur une pierre. « Deux contre un, dit-elle, et il leur suffit de faire passer un seul fût. J’ai connu de meilleures soirées. Vous connaissez le terrain. À votre signal. »
recall @dorrec-receipt:C
en She has not forgotten the pillowcases. That can wait until morning.
fr Elle n’a pas oublié les taies d’oreiller. Cela attendra demain.
choice Hold them while the Fremen close in | Les retenir le temps qu’arrivent les Fremen
needs warriors
then fremen+10 atreides+10 +held
en Hawk in front, knives behind. Afterwards the two sides sit on the same rock, too tired to be suspicious.
fr Le faucon devant, les lames derrière. Ensuite les deux troupes s’asseyent sur le même roc, trop lasses pour se méfier.
choice Charge the drums | Charger droit sur les fûts
check combat 8
then atreides+10 fremen+5 +held
en Six drums, six holes. The poison smokes away into the gravel, and the forty lose interest.
fr Six fûts, six trous. Le poison se perd en fumant dans le gravier, et les quarante se désintéressent de l’affaire.
else water-1
en You count the drums afterwards, twice. There are five.
fr Après coup, vous comptez les fûts, deux fois. Il y en a cinq.
choice Give the password, and call a halt | Donner le mot, et ordonner la halte
needs password
check diplomacy 7
then atreides+5 fremen+5 +held
en “Low tide! Ground arms!” They have been drilled so well to be Atreides that they obey one.
fr « Marée basse ! Armes à terre ! » On les a si bien dressés à faire les Atréides qu’ils obéissent.
else water-1
en The word was changed at sunset. In the uproar, one drum goes quietly on up the hill.
fr Le mot a changé au coucher du soleil. Dans le tumulte, un fût poursuit discrètement sa route.
choice Leave her the gorge, and guard the lake | Lui laisser la gorge, garder le lac
then survival+1 knowledge+1
en “I can stop five,” says Dorrec, who never rounds up. You run to meet the sixth.
fr « J’en arrêterai cinq », dit Dorrec, qui n’arrondit jamais. Vous courez attendre le sixième.

scene postern battle pass
if !decoy !soldiers
look mirror
prop troop 35 318
prop drums -30 340
title The Forty-First | Le quarante et unième
en The moons touch. They come up the gorge in good order, forty men and six drums, straight towards the windtrap, and there is no army to meet them: only you, behind a boulder, in what remains of an Atreides coat. It strikes you that you are the one person on Arrakis who is dressed for both sides. The last man in the file stops to shake a stone out of his boot. He is near enough to touch.
fr Les lunes se touchent. Ils remontent la gorge en bon ordre, quarante hommes et six fûts, droit vers le piège à vent, et nulle armée ne les attend : rien que vous, derrière un bloc, dans ce qui reste d’une vareuse Atréides. L’idée vous frappe que personne d’autre, sur Arrakis, n’est habillé pour les deux camps. Le dernier de la file s’arrête pour ôter un caillou de sa botte. Vous pourriez le toucher.
choice Join the file and give false orders | Entrer dans le rang, et l’égarer
needs password
check diplomacy 7
then fremen+10 +held
en “Low tide. Change of plan: left here.” Left is where Kharif keeps its pit.
fr « Marée basse. Contrordre : à gauche. » À gauche, c’est là que Kharif a sa fosse.
else water-1
en You swing your arms wrongly, that is to say rightly. They throw you down a bank and hurry on.
fr Vous balancez mal les bras, c’est-à-dire bien. On vous jette dans un ravin, et l’on presse le pas.
choice Whistle up the sixty | Siffler les soixante
needs warriors
check combat 6
then fremen+10 atreides-5 +held
en It is short and silent. You stand in the middle with your hands up, shouting your own name.
fr C’est bref et muet. Vous restez au milieu, les mains en l’air, à crier votre nom.
else fremen-5
en In the dark, two Fremen waste a minute on you. One drum gets through.
fr Dans le noir, deux Fremen perdent une minute sur vous. Un fût passe.
choice Race them to the cistern | Les devancer à la citerne
then survival+1
en You take the two hundred steps in about thirty.
fr Vous descendez les deux cents marches en trente enjambées.
choice Take command, in Vorsk’s name | Prendre la tête, au nom de Vorsk
needs harkonnen>=-35
check diplomacy 5
then harkonnen-40 fremen+5 +held
en They have all heard that you are his creature. You march them into a cave, and Kharif shuts it.
fr Tous vous savent à sa solde. Vous les menez au pas dans une grotte, et Kharif la referme.
else water-1
en “He said that you might try that,” says the officer. They leave you tied to a rock, not very well.
fr « Il avait prévu que tu essaierais », dit l’officier. On vous attache à un rocher, assez mal.

scene brink climax cistern bahira
if !held
look poison
title The Grey Thread | Le fil gris
en They have got one drum to the windtrap and stove it in. The knives are dealing with them now, too late. Down at the lake you can hear it coming, a small cheerful trickle in the inlet, and then you see it by the lamp of Bahira, who keeps the water: a grey thread, sliding along the stone channel at the pace of a walking child. It has thirty feet to go. The old woman is trying to lie down in its way. Twelve generations lie perfectly still behind her.
fr Ils ont hissé un fût jusqu’au piège à vent, et l’ont défoncé. Les lames s’occupent d’eux, trop tard. Au bord du lac, on l’entend venir, un petit gazouillis joyeux dans le conduit ; puis la lampe de Bahira, la gardienne de l’eau, vous le montre : un fil gris qui glisse dans la rigole, au pas d’un enfant. Il lui reste dix mètres. La vieille essaie de se coucher en travers. Derrière elle, douze générations se tiennent parfaitement immobiles.
choice Turn the stone | Faire pivoter la pierre
needs sluice
check survival 5
then fremen+10
en It has not moved for a century. It moves. The thread turns aside and goes off into the sand.
fr Elle n’a pas bougé depuis un siècle. Elle bouge. Le fil se détourne et va se perdre dans le sable.
else go:bitter-water
en It gives an inch, and then your wet hands slip.
fr Elle cède d’un pouce, puis vos mains mouillées glissent.
choice Pour in the ash and spice | Verser la cendre et l’épice
needs antidote
check knowledge 4
then fremen+10
en The thread thickens, slows, and stops a hand’s breadth from the lake, like cold porridge.
fr Le fil épaissit, ralentit, et s’arrête à une main du lac, comme une bouillie refroidie.
else go:bitter-water
en Three to one; but which was the three?
fr Trois pour un ; mais trois de quoi ?
choice Smash the channel with a stone | Briser la rigole à coups de pierre
check combat 11
then fremen+5
en The ninth blow cracks it. The poison drains away between your feet.
fr Au neuvième coup, elle se fend. Le poison s’écoule entre vos pieds.
else go:bitter-water
en The Fremen build very well.
fr Les Fremen bâtissent très bien.
choice Dam the channel with your own body | Barrer la rigole de votre corps
then go:name-in-water
en You move Bahira aside, quite gently. You are a better fit.
fr Vous écartez Bahira, très doucement. Vous avez davantage la carrure.

scene seventh climax cistern vorsk
if held
look mirror
title The Seventh Drum | Le septième fût
en Vorsk is not among the prisoners. You find him where you should have looked first, at the edge of the lake, in a porter’s robe, with his shoes wet. He is holding a scent bottle over the water. “The drums were for the audience,” he says. “This is the concentrate. Do you know, I have never seen so much of it in one place? It is really very moving.” His thumb is on the stopper. Old Bahira, who keeps the water, dares not breathe. There are eleven steps between you.
fr Vorsk n’est pas parmi les prisonniers. Vous le trouvez là où il fallait chercher d’abord, au bord du lac, en robe de portefaix, les souliers mouillés. Il tient au-dessus de l’eau un flacon de parfum. « Les fûts, c’était pour la galerie. Voici l’extrait. Savez-vous que je n’en avais jamais vu autant à la fois ? C’est réellement très émouvant. » Il a le pouce sur le bouchon. Bahira, la gardienne de l’eau, n’ose plus respirer. Onze marches vous séparent.
recall bought
en “And you still owe me a letter,” he adds.
fr « Et vous me devez toujours une lettre », ajoute-t-il.
choice Show him that he is already exposed | Lui prouver qu’il est démasqué
needs proof
check diplomacy 4
then atreides+10 +captive
en With his seal on the plot, the Baron will need him dead. He works it out, and asks about the Duke’s prisons.
fr Son sceau figure au complot : le Baron le voudra mort. Il fait le calcul, et s’enquiert des prisons du Duc.
else go:bitter-water
en “Then I have nothing to lose,” he says. “How restful.”
fr « Je n’ai donc plus rien à perdre, dit-il. Comme c’est reposant. »
choice Throw the crysknife | Lancer le krys
needs crysknife
check combat 4
then fremen+10
en He sits down, surprised. The bottle rolls along the very edge, and Bahira puts her foot on it.
fr Il s’assied, surpris. Le flacon roule au ras du bord, et Bahira met le pied dessus.
else go:bitter-water
en It was not made for throwing. Two things fall into the lake.
fr Il n’est pas fait pour être lancé. Deux objets tombent dans le lac.
choice Let him pour: you have the remedy | Le laisser verser : vous avez le remède
needs antidote
then fremen+5 +captive
en Your sack bursts on the same spot. Bahira skims off the curd with a ladle, then uses the ladle on Vorsk.
fr Votre sac crève au même endroit. Bahira écume le caillé à la louche, puis se sert de la louche sur Vorsk.
choice Jump | Sauter
check combat 10
then fremen+10 +captive
en You go in together, your fist closed over his and the stopper. Only one of you was taught to swim.
fr Vous plongez ensemble, votre poing fermé sur le sien et sur le bouchon. Lui n’a jamais appris à nager.
else go:bitter-water
en Ten steps would have done.
fr À dix marches, c’était possible.

scene morning dawn garden idrass
look mirror
title The Gauge | La jauge
en At sunrise Bahira reads the gauge, tastes the lake from the tip of one finger, and says that it could do with dusting. Nine hundred people breathe out. Afterwards Idrass walks you up to the planted dune, where the dew traps are glittering, and lowers himself on to the sand. “I said that you would stay until I knew what you are,” he says. “I am old and I would like my mat back. You had better tell me.”
fr À l’aube, Bahira relève la jauge, goûte le lac et déclare qu’il faudrait l’épousseter. Neuf cents personnes respirent. Idrass vous emmène sur la dune plantée, où scintillent les pièges à rosée, et s’assied dans le sable. « J’avais dit que tu resterais jusqu’à ce que je sache ce que tu es. Je suis vieux, et j’aimerais récupérer ma natte. Le mieux serait que tu me le dises. »
recall captive
en Below, Vorsk is being shown the latrine filters.
fr En bas, on initie Vorsk aux filtres des latrines.
recall !@planting
en Nobody had told you that there was grass.
fr Personne ne vous avait dit qu’il y avait de l’herbe.
choice “A bridge between you and the Duke.” | « Un pont entre Kharif et le Duc. »
needs fremen>=80 atreides>=75
then go:two-waters
en “People walk on those,” he warns you, and holds out his hand to be helped up.
fr « On marche dessus, tu sais », dit-il ; et il tend la main pour qu’on le relève.
choice “One of Kharif.” | « Quelqu’un de Kharif. »
needs fremen>=70
then go:sand-name
en “That is what the children say. I wanted to hear it from a less reliable source.”
fr « C’est ce que disent les enfants. Je voulais l’entendre d’une source moins sûre. »
choice “A gardener.” | « Quelqu’un qui plante. »
needs seeds fremen>=50
then go:long-grass
en He looks at the tin, and at all the other dunes. “Start on the left,” he says.
fr Il regarde la boîte, puis toutes les autres dunes. « Commence par la gauche », dit-il.
choice “The Duke’s surveyor, going home.” | « Je suis au Duc, et je rentre. »
then
en He nods for some time, and calls for your pack.
fr Il hoche longuement la tête, et fait chercher votre sac.
